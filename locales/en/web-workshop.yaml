title: Workshop
lead: Write your club's own roles and rules, try them with bots, and host them by a link. This browser keeps your draft.
startFrom: Start from
linked: The rules in this link
extend: Change a few things
copy: Copy the whole text
replace: Replace the text in the editor?
ourRules: Our rules
definition: Definition
completions: Completions
keys: Ctrl+Space lists what can be written here. Esc and then Tab leaves the editor.
checking: Checking…
faults: '{n, plural, =0 {No faults} one {# fault} other {# faults}}'
line: Line {line}
cards: Role cards
inherited: '{n, plural, one {# inherited role} other {# inherited roles}}'
try: Try it
list: Role list
ownList: A list of my own
play: Play with bots
playHint: This publishes the draft, since a game needs rules that never change.
share: Share it
publish: Publish
publishHint: Published rules never change and cannot be deleted. They are in no list, and anybody with the link can read and host them.
link: Link for hosts
host: Host a game
forPlayers: Role cards for players
changeThese: Change these rules in the workshop
