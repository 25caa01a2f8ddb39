/** A transform that has Node load the module itself, so that a worker compiles and optimises it once for all its test files. */
export default { process: () => ({ code: 'module.exports = requireOutside(__filename);' }) };
