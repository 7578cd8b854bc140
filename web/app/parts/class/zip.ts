// The library fills its tables when it is loaded, so this is imported only once it is needed.

export { zipSync } from "fflate";
