# Why a game's log does not verify. Each follows "line 3: ".
at: 'line {line}: {reason}'
empty: the log is empty
cutInLine: the log is cut off in the middle of this line
cutAfterLine: 'the log is cut off after this line: the game has not ended'
notJson: it is not JSON, and a log has one JSON object a line
keyTwice: it has the key "{key}" twice, so two readers could take different values
oddNumber: it has the number {number}, which a log does not write that way, and which two readers could read differently
halfCharacter: it has a string that is not valid Unicode
notLine: it is not a line of a game's log
malformed: it is not a well-formed event
noCreation: the log does not begin with the creation of a game
noFormat: it does not give the format of the log
newerFormat: the log has format {format}, and this version of Lichina reads formats up to {known}
unknownField: it has a field that the format has not
afterEnd: it follows the end of the game
brokenChain: 'the hash chain is broken: this line was changed or moved, or the one before it is missing'
otherTexts: its texts are not those that its command names
changedText: a name, message or note was changed
commitment: the commitment is not that of the salt and the seed
otherFormat: a log of format {format} cannot hold this game
otherDefinition: its definition is not the one that the game names
badDefinition: 'its definition has a fault: {path} {message}'
unknownRules: the log names rules that it does not hold, and that this version of Lichina does not know
draw: the draw does not follow from the seed, which gives {picks}
noCommand: it has no command
refused: 'the rules refuse its command ({rule}): {why}'
missingEvent: the rules give {event} before its command is over
otherEvent: the outcome is not what the rules give, which is {event}
extraEvent: the rules give nothing more for its command
