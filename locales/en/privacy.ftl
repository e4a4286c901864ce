### A member's own data.

privacy-exported = Here is everything I keep about you, from every server. `/privacy delete` erases it.
privacy-cannot-attach = I may not attach files here. Run `/privacy export` in a direct message to me instead.
privacy-confirm =
    ### Erase your data?
    This erases your name, boards, scores, streaks and suggestions in **every** server, and cannot be undone.
    Messages that I have already posted stay. To keep a copy, run `/privacy export` first.
button-erase = Erase everything
privacy-erased = Your data is erased. If you play again, you start afresh.
privacy-kept = Nothing was erased.
