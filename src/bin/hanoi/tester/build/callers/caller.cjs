// Loads a file with its output muted, and then makes the call. Arguments: the file and the size.
const fs = require('fs');
const vm = require('vm');

// The file's own top level may solve 64 disks, or ask for ever.
const MOST_WRITES = 100000;
const MOST_MILLISECONDS = 3000;

const [path, disks] = process.argv.splice(2);
const call = fs.readFileSync('call.txt', 'utf8');
globalThis.hanoi_disks = Number(disks);

/**
 * Gives the error that ended the top level, which may have defined enough by then.
 * @returns {Promise<any>}
 */
async function load() {
  const source = fs.readFileSync(path, 'utf8').replace(/^\uFEFF?(#!.*)?/, '');
  if (/^(import|export)\s/m.test(source)) {
    try {
      Object.assign(globalThis, await import(require('url').pathToFileURL(path).href));
      return undefined;
    } catch (error) {
      if (error instanceof SyntaxError) throw error;
      return error;
    }
  }
  const script = new vm.Script(source, { filename: path });
  const own = { exports: {} };
  Object.assign(globalThis, {
    module: own,
    exports: own.exports,
    require: require('module').createRequire(path),
    __filename: path,
    __dirname: require('path').dirname(path),
  });
  try {
    script.runInThisContext({ timeout: MOST_MILLISECONDS });
    return undefined;
  } catch (error) {
    return error;
  }
}

/**
 * The stand-ins stay in place afterwards, since the file may keep them under names of its own.
 * @param {() => Promise<any>} work
 */
async function muted(work) {
  let isMuted = true;
  let writes = 0;
  const stop = () => { throw new Error('stopped'); };
  const swallow = () => ++writes < MOST_WRITES || stop();
  /** @type {(owner: any, name: string, whileMuted: () => any) => void} */
  const standIn = (owner, name, whileMuted) => {
    const real = owner[name].bind(owner);
    owner[name] = (/** @type {any[]} */ ...values) => (isMuted ? whileMuted() : real(...values));
  };
  standIn(process.stdout, 'write', swallow);
  standIn(console, 'log', swallow);
  standIn(process, 'exit', stop);
  try {
    return await work();
  } finally {
    isMuted = false;
  }
}

/** @param {unknown} item */
function written(item) {
  if (Array.isArray(item)) return item.join(item.length === 2 ? ' -> ' : ', ');
  return typeof item === 'object' ? JSON.stringify(item) : String(item);
}

muted(load).then(async (failure) => {
  let result;
  try {
    result = await vm.runInThisContext(call, { filename: '--call', displayErrors: false });
  } catch (error) {
    const isInTheFile = error instanceof Error && String(error.stack).includes(path);
    if (isInTheFile || error instanceof RangeError) throw error;
    if (failure && /MODULE_NOT_FOUND/.test(failure.code)) throw failure;
    console.error(`--call: ${error}`);
    process.exit(1);
  }
  if (result !== undefined && result !== null && result[Symbol.iterator]) {
    const items = typeof result === 'string' ? [result] : [...result];
    fs.writeFileSync('returned.txt', items.map((item) => `${written(item)}\n`).join(''));
  }
  process.exit(0);
});
