// Starts `rondel lsp` and leaves the rest to it.

const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

async function start() {
  await deactivate();
  const [command, ...args] = vscode.workspace.getConfiguration("rondel").get("command");
  client = new LanguageClient(
    "rondel",
    "Rondel",
    { command, args: [...args, "lsp"] },
    { documentSelector: [{ scheme: "file", language: "yaml" }], initializationOptions: { images: true } },
  );
  try {
    await client.start();
  } catch {
    vscode.window.showErrorMessage(`Rondel could not start "${command}". Check the setting rondel.command.`);
  }
}

function activate(context) {
  context.subscriptions.push(
    vscode.commands.registerCommand("rondel.restart", start),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("rondel") && start()),
  );
  return start();
}

async function deactivate() {
  if (client?.isRunning()) await client.stop();
}

module.exports = { activate, deactivate };
