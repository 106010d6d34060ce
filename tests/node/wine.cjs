// Wine 8 lacks the socket options with which Node's fetch() keeps a connection alive, and connect() then fails.
require('node:net').Socket.prototype.setKeepAlive = function () { return this; };
