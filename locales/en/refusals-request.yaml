listTooLong: '"{name}" may have at most {most} items.'
textTooLong: '{name, select, text {A text} other {"{name}"}} may have at most {most} characters.'
notUnicode: '"{name}" is not valid Unicode.'
tooDeep: The operation is more than {most} fields deep.
tooManyFields: The operation has more than {most} fields and fragments.
tooManyRootFields: The operation has more than {most} root fields.
tooManyAliases: The operation has more than {most} aliases.
tooManyRepeats: The operation repeats one field more than {most} times.
tooManyCopies: Aliases ask for “{name}” too many times. They may add {most} copies of it at most.
tooCostly: 'The operation costs more than {most}: ask for fewer fields of long lists.'
reservedAlias: The operation has an alias that starts with "__", which is reserved.
aliasInIntrospection: In introspection, only `__type` and plain values may have an alias.
whichOperation: '`operationName` must pick one operation of the document.'
directiveOnSubscription: A subscription's root field takes no directive.
identifierTooLong: An identifier in a document may have at most {most} characters.
nestedTooDeeply: The document is nested too deeply.
invalidDocument: '{detail}'
invalidVariables: '{detail}'
invalidHttp: '{detail}'
idTooLong: The operation's id is too long.
tooManyValues: The variables may hold at most {most} values.
nullVariable: Variable "${name}" must not be null.
needsStream: 'A subscription needs a graphql-transport-ws socket, or "Accept: text/event-stream", on this same path.'
needsPost: A mutation must be sent by POST.
tooManyDefinitions: The document has more than {most} operations and fragments.
tooManyFieldsInAll: The operations of the document have more than {most} fields and fragments in all.
definitionTooLong: A definition may have at most {most} bytes.
bodyNotPlain: The body must be uncompressed text in UTF-8.
bodyTooLarge: The body is larger than {most} bytes.
bodyNotJson: The body is not plain JSON in UTF-8.
