// Lets every module say `Api.Table` for a type of the server's answers.

export * from "./routes.js";
export as namespace Api;
