const slotmath = require('slotmath');
const { use } = require('./use.js');

use(slotmath).then((result) => console.log(JSON.stringify(result)));
