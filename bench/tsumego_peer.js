// Times tsumego.js on one problem, each side first: node tsumego_peer.js PACKAGE SGF
// Starting node and loading the package are not counted.
const tsumego = require(require("path").resolve(process.argv[2]));

const start = process.hrtime.bigint();
const solver = new tsumego.Solver(process.argv[3]);
const moves = { black: solver.solve("B"), white: solver.solve("W") };
console.log(JSON.stringify({ seconds: Number(process.hrtime.bigint() - start) / 1e9, moves }));
