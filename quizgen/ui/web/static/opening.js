// Shows the set once it opens. The spread keeps a whole class from asking in the same instant.
"use strict";

const opensIn = Number(document.querySelector("meta[name=opens-in]").content);
setTimeout(() => location.reload(), 1000 * opensIn + 3000 * Math.random());
