// `#domain/format`: reading, checking and writing definitions. It is slow to load, and playing a game needs none of it.
export { definitionJsonSchema } from './definition/json-schema.js';
export { checkDefinition, readDefinition, type Reading, rulesetsNamedIn } from './definition/read.js';
export { writeDefinition } from './definition/yaml.js';
