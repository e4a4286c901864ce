## What the Discord front end says by itself

file-not-allowed = **The file is missing:** I lack the Attach Files permission here. Try another channel.
file-too-large = **The file is missing:** it is larger than Discord allows here.
file-not-taken = **The file is missing:** Discord did not take it. Try again in a moment.
unreadable-interaction = I could not read what Discord sent, so nothing was done. Try again.
unreadable-form = I could not read that form, so nothing was done. `/submit` takes a ladder without one.
