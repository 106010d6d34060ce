// compile-modules.mjs ENTRY: fills Node's compile cache for a program and for the modules that it names.
//
// None of their code may run, or it could write bytecode of its own. Node has no public way to compile into that cache
// without running, so this takes the two functions that its loaders use. If they change, there is no cache.

import { readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';

const deadline = Date.now() + 20_000;
const mention = /\b(from|import|require)\s{0,9}\(?\s{0,9}["']([^"'\n]{1,300})["']/g;

const internal = createRequire(process.execPath);
const { compileFunctionForCJSLoader } = internal('internal/test/binding').internalBinding('contextify');
const { compileSourceTextModule } = internal('internal/modules/esm/utils');
const loader = internal('internal/modules/esm/loader').getOrInitializeCascadedLoader();

function compile(file, source) {
    try {
        compileFunctionForCJSLoader(source, file, false, false);
    } catch {
        compileSourceTextModule(pathToFileURL(file).href, source, loader);
    }
}

function resolve(how, name, file) {
    return how === 'require' ? createRequire(file).resolve(name) : fileURLToPath(import.meta.resolve(name, pathToFileURL(file)));
}

// A mention may be prose, or name an optional module, and Node compiles at each start whatever is left out here.
function ifPossible(work) {
    try {
        work();
    } catch {}
}

const files = new Set([realpathSync(process.argv[2])]);
for (const file of files) {
    if (Date.now() > deadline) break;
    ifPossible(() => {
        const source = readFileSync(file, 'utf8');
        compile(file, source);
        for (const [, how, name] of source.matchAll(mention)) {
            ifPossible(() => {
                const found = resolve(how, name, file);
                if (/^\/.*\.[cm]?js$/.test(found)) files.add(found);
            });
        }
    });
}
