// Model-written.

export const ruins = {};
