// The server has no such pad, so it must not open without a connection either.

import { codeHere, dropCopy } from "./copies.js";

const code = codeHere();
if (code) dropCopy(code);
