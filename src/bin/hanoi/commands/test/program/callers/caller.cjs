// Loads a file with its output muted, and then makes the call. Arguments: the file and the size.
const fs = require('fs'), vm = require('vm');
// The file's own top level may solve 64 disks, or ask for ever.
const MOST_WRITES = 100000, MOST_MILLISECONDS = 3000;

const [path, disks] = process.argv.splice(2);
const call = fs.readFileSync('call.txt', 'utf8');
globalThis.hanoi_disks = Number(disks);

// Gives the error that ended the top level, which may have defined enough by then.
async function load() {
  const source = fs.readFileSync(path, 'utf8').replace(/^\uFEFF?(#!.*)?/, '');
  if (/^(import|export)\s/m.test(source)) {
    return void Object.assign(globalThis, await import(require('url').pathToFileURL(path)));
  }
  const script = new vm.Script(source, { filename: path });
  const own = { exports: {} };
  Object.assign(globalThis, { module: own, exports: own.exports });
  Object.assign(globalThis, { require: require('module').createRequire(path) });
  try {
    script.runInThisContext({ timeout: MOST_MILLISECONDS });
  } catch (error) {
    return error;
  }
}

async function muted(work) {
  const { stdout, exit } = process, { write } = stdout, { log } = console;
  let writes = 0;
  const stop = () => { throw new Error('stopped'); };
  stdout.write = console.log = () => ++writes < MOST_WRITES || stop();
  process.exit = stop;
  try {
    return await work();
  } finally {
    [stdout.write, console.log, process.exit] = [write, log, exit];
  }
}

function written(item) {
  if (Array.isArray(item)) return item.join(item.length === 2 ? ' -> ' : ', ');
  return typeof item === 'object' ? JSON.stringify(item) : String(item);
}

muted(load).then(failure => {
  let result;
  try {
    result = vm.runInThisContext(call, { filename: '--call', displayErrors: false });
  } catch (error) {
    if (String(error.stack).includes(path) || error instanceof RangeError) throw error;
    if (failure && failure.code === 'MODULE_NOT_FOUND') throw failure;
    console.error(`--call: ${error}`);
    process.exit(1);
  }
  if (result != null && result[Symbol.iterator]) {
    const items = typeof result === 'string' ? [result] : [...result];
    fs.writeFileSync('returned.txt', items.map(item => written(item) + '\n').join(''));
  }
  process.stdout.write('', () => process.exit(0));
});
