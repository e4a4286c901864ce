### The browser board. The page formats these itself, so their ids are apart from the other files'.

## Everywhere

play = Play
practise = Practice
save = Save
saved = Saved.
cancel = Cancel
close = Close
you = you
copied = Copied.
copy-by-hand = Copy this
and-more = +{ $count } more
par = Par { $par }
points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
steps = { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
}
ordinal = #{ $rank }
letters = Letters
difficulty = Difficulty
difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard

menu = Menu
menu-daily = Daily
menu-practice = Practice
menu-rooms = Race
menu-lobby = Race
menu-archive = Archive
menu-solver = Solver
menu-stats = Stats
menu-leaderboard = Leaderboard
back-to-chat = Back to chat

## Trouble

reconnecting = Reconnecting… Nothing is lost.
offline = The server can’t be reached. Try again in a moment.
trouble = That didn’t open
page-fault = Something went wrong on this page. Reload it: your games are saved.
members-only = To play here, use /play in Discord, and press Open board.
link-used = That link was used or has expired. You are still signed in as { $name }.
activity-off = This bot’s Activity is not set up. Use /play in chat for a link to the board.
activity-failed = Discord didn’t sign you in. Close this and press Play again, or use /play in chat for a link.
signed-out = You have been signed out.
play-as-guest = Play as a guest

## The first visit

welcome = Welcome
tagline = Turn one word into another, one letter at a time.
welcome-note = No account needed: this browser remembers you.
your-name = Your name
how-to-play = How to play
# A ladder of the language's own words.
lesson-ladder = COLD CORD CARD WARD WARM
lesson-change = Change one letter to make a new word.
lesson-match = Underlined letters already match the goal.
lesson-par = Par is the fewest steps. Match it for 100 points.
tips = More tips
tip-swap = Type a word and press Enter, or tap a tile and then a letter.
tip-ends = Stuck? Tap the goal and build from that end, until the halves meet.
tip-back = Tap any word for its meaning, and to go on from there.
tip-points = Each step over par costs 15 points. You can try again, and your best stands.
tip-keys = On a keyboard, left and right pick a tile, up and down pick a word, and Escape clears.

## Settings

settings = Settings
signed-in-as = You are signed in through Discord, as { $name }.
theme = Theme
theme-auto = Auto
theme-light = Light
theme-dark = Dark
language = Language
your-data = Your data
data-guest = The server keeps your name and your games, and only this browser can open them.
data-member = These are the same games as in chat, where /privacy exports and erases them too.
export = Export
erase = Erase everything
erase-question = Erase your name, games, streaks and scores everywhere? This can’t be undone.
sign-out = Sign out
sign-out-guest = A guest can’t sign back in, so your streak and stats will be out of reach.

## The board

title-daily = Daily #{ $number }
title-replay = Daily #{ $number }, unranked
title-race = Race
new-puzzle = New puzzle
streak-of = Streak: { days }
days = { $days ->
    [one] { $days } day
   *[other] { $days } days
}
ladder = Ladder
end-start = Start
end-goal = Goal
rung = Rung { $index }
row-label = { $name }: { $word }.
row-changed = Letter { $position } changed.
row-matches = { $count ->
    [0] No letter matches the goal.
    [one] 1 letter matches the goal.
   *[other] { $count } letters match the goal.
}
next-word = Next word
tile-label = Change letter { $position }, { $letter }
entry-label = Next word, one letter from { $word }
keyboard = Keyboard
key-enter = Enter
key-erase = Erase a letter

prompt = Change one letter of { $word }. Type a word, or tap a tile and then a letter.
prompt-retry = Your { $points } points are safe. Can you find a shorter way?
over-par = This ladder is going over par. Finish it, or tap a rung to go back.
swap-prompt = Now choose the new letter { $position }.
too-short = It takes { $length } letters.
building-from = Building from { $word }.
back-at = Back here.
word-added = { $word } added.
board-moved = The board changed elsewhere. Check your word, and enter it again.
hint-letter = Change letter { $position } of { $word }, the { $letter }.
hint-word = Try { $word }.

meaning = { $word }: { $gloss }
meaning-of-form = { $word }, from “{ $lemma }”: { $gloss }
meaning-common = { $word } is an everyday word. There is no definition for it here.
meaning-rare = { $word } is a rare word. There is no definition for it here.
meaning-unlisted = { $word } is not in the word list.
meaning-blocked = That word is blocked here.

undo = Undo
restart = Start over
from-start = From start
from-goal = From goal
hint = Hint
give-up = Give up
give-up-question = You can’t come back to this puzzle.
give-up-best = { give-up-question } Your { $points } points stand.
give-up-streak = { give-up-question } It ends your streak of { days }.
give-up-freeze = { give-up-question } Keeping your streak of { days } will cost a freeze.

## The finish

verdict-par = Right on par!
verdict-solved = Solved!
verdict-gave-up = You gave up
verdict-closed = This round has closed
verdict-cancelled = This puzzle was cancelled
steps-and-par = { steps }, par { $par }
hints-used = { $hints ->
    [0] no hints
    [one] 1 hint
   *[other] { $hints } hints
}
best-stands = Your best, { points }, stands.
figure-points = points
figure-rank = of { $finished } today
figure-streak = day streak
retry = Try again
another = Another
see-answer = See answer
see-answer-question = Seeing the answer locks your score for this puzzle.
copy-result = Copy result
share-score = { points } · { hints-used } · 🔥 { $days }
next-daily = Next daily in
next-daily-open = Play the new daily

review = Review
review-slip = { $word } led no closer. { $better } was the quicker way.
review-clean = Every rung was on a shortest way.
review-ways = This puzzle has { ways }.
# $digits is the exact count, which may be too large for $count.
ways = { $count ->
    [one] 1 shortest ladder
   *[other] { $digits } shortest ladders
}
review-show = On the ladder
review-yours = Your ladder
review-answer = A best ladder
scores = Everyone’s scores
turnout = { $finished } of { $entered } solved it
routes-taken = The routes they took
map-weighted = Thicker lines: more players
map-thinned = Some routes are left out

## Rooms and races

rooms-title = Race together
rooms-intro = Open a room, share its code, and race on the same ladder. A room has its own daily and leaderboards too.
rooms-yours = Your rooms
room-new = Host a room
room-name = Room name
room-default-name = { $name }’s room
room-open = Open
room-have-code = Have a code?
room-code = Room code
room-join = Join
room-leave = Leave { $name }
room-exit = Exit room
room-copy-link = Copy invite link
room-how = Or open { $site }, choose Race, and type the code.
room-is-local = This address works on this computer only. To invite others, start with --listen 0.0.0.0:8080 and open this computer’s network address.
room-host = host
lobby = Lobby
lobby-channel = Race everyone in this channel, whether they play here or in chat.
lobby-present = { $present ->
    [one] 1 player is here
   *[other] { $present } players are here
}
lobby-waiting = Waiting for the host to start a race…

race-terms = { $length } letters · { $difficulty } · { minutes }
race-time = Time
minutes = { $minutes } min
race-start = Start the race
race-again = Race again
race-last = Last race’s results
race-is-on = A race is on
race-join = Join in
race-watch = Watch
race-just-watch = Just watch
race-watching = Watching the race
race-ready = Get ready
race-go = Go!
race-end = End now
race-end-question = End the race for everyone? Those who have not finished score nothing.
race-tally = { $finished } of { $entered } finished
race-answers-later = Everyone’s ladders are shown when the race ends.
race-results = Race results
race-ladders = Everyone’s ladders
time-left = Time left: { $time }
racers = Racers
racer-playing = { $name }: { $count ->
    [one] 1 rung
   *[other] { $count } rungs
}
racer-finished = { $name } finished in { $time }, with { points }.
racer-gave-up = { $name } gave up.

## The archive, the solver and the standings

archive-title = Past dailies
archive-intro = Play any of them again, unranked.
archive-empty = Each day’s ladder is kept here, to play again later.
archive-more = Older
serial = #{ $number }

solver-intro = The shortest ladders between any two words.
solver-from = From
solver-to = To
solver-common = Everyday words only
solver-solve = Solve
solver-found = { steps } · { ways }
solver-rare = It needs rare words: { $words }.
solver-map = Route map
solver-friendliest = Friendliest ladder

stats-title = Your stats
stats-spread = Steps over par
stats-dailies = Dailies
stats-freezes = Every seventh day of a streak earns a freeze, which covers a missed day.
spread-par = Par
figure-played = played
figure-solved = solved
figure-wins = { $count ->
    [one] race won
   *[other] races won
}
figure-best-time = best time
figure-best-streak = best streak
figure-freezes = { $count ->
    [one] freeze
   *[other] freezes
}
day-solved = { $day }: solved
day-frozen = { $day }: saved by a freeze
day-missed = { $day }: missed

leaderboard-game = Game
leaderboard-period = Period
leaderboard-players = { $players ->
    [0] Nobody yet. Be the first!
    [one] 1 player
   *[other] { $players } players
}
game-daily = Daily
game-challenges = Races
game-streaks = Streaks
period-today = Today
period-week = Week
period-month = Month
period-all = All time
