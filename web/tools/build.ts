// Makes dist/web from the sources and the module in web/generated. Every name but the page's own holds a hash.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const root = join(import.meta.dirname, "../..");
const site = join(root, "dist/web");

function read(path: string): Buffer {
  return readFileSync(join(root, path));
}

function hash(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex").slice(0, 12);
}

function publish(name: string, bytes: Uint8Array): string {
  const hashed = name.replace(".", `-${hash(bytes)}.`);
  writeFileSync(join(site, hashed), bytes);
  return hashed;
}

/** Not every host compresses. The ending is not `.gz`, which some would unpack on the way. */
function publishGzip(name: string, bytes: Uint8Array): string {
  return publish(`${name}.packed`, gzipSync(bytes, { level: 9, memLevel: 9 }));
}

/** A quarter smaller than gzip, which is what keeps a first visit small. Its decoder knows only this check. */
function publishXz(name: string, input: Uint8Array): string {
  const options = ["--check=crc32", "--threads=1", "--lzma2=preset=6e,pb=0,lc=4,mf=bt2,nice=96"];
  return publish(`${name}.packed`, execFileSync("xz", options, { input, maxBuffer: input.length }));
}

function bundle(entry: string, constants: Record<string, unknown> = {}): Buffer {
  const { outputFiles } = buildSync({
    entryPoints: [join(root, "web/src", entry)],
    bundle: true,
    minify: true,
    write: false,
    target: ["safari16.4", "chrome99", "firefox114"],
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
  });
  return Buffer.concat(outputFiles.map((file) => file.contents));
}

/** Copies a file of web/src, with a file's name for each `{{key}}`. */
function fill(template: string, names: Record<string, string>): void {
  const text = read(`web/src/${template}`).toString();
  const filled = Object.entries(names).reduce((text, [key, name]) => text.replaceAll(`{{${key}}}`, name), text);
  writeFileSync(join(site, template), filled);
}

rmSync(site, { recursive: true, force: true });
mkdirSync(site, { recursive: true });

const files = {
  core: publishXz("core", read("web/generated/core_bg.wasm")),
  worker: publishGzip("worker", bundle("workers/worker.ts")),
  style: publishGzip("style", bundle("style/all.css")),
  network: publishGzip("network", read("rust-core/engine/data/network.bin")),
  book: publishGzip("book", read("rust-core/engine/data/book.bin")),
};
const names = {
  script: publish("app.js", bundle("main.tsx", { FILES: files })),
  style: publish("start.css", bundle("style/start.css")),
  emblem: publish("emblem.svg", read("ios/icon.svg")),
  icon: publish("icon.png", read("ios/App/Resources/Assets.xcassets/AppIcon.appiconset/icon.png")),
};
// The page may connect to its own host, and to the one server that it is built for.
const server = process.env.TOGUZ_SERVER ? ` ${new URL(process.env.TOGUZ_SERVER).origin.replace("http", "ws")}` : "";
fill("index.html", { ...names, server });
fill("manifest.json", names);

const all = readdirSync(site).sort();
const version = hash(Buffer.concat(all.map((name) => readFileSync(join(site, name)))));
writeFileSync(join(site, "service-worker.js"), bundle("workers/service-worker.ts", { RELEASE: { version, all } }));
