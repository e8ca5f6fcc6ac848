exports.slotmath = require('slotmath');
exports.exporter = require('slotmath/export');
exports.design = require('slotmath/examples/fixed-outcomes.json');
