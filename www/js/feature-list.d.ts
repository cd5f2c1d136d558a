// Lets the type checker follow calls from app/ and frame/ to the features, which they do not import.

type Features = typeof import("./features.js").FEATURES;
