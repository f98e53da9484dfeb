// Node may write to a pipe later, and then drops what is left at process.exit(). A terminal loses nothing.
for (const { _handle: pipe } of /** @type {any[]} */ ([process.stdout, process.stderr])) {
  if (pipe && pipe.setBlocking) pipe.setBlocking(true);
}
