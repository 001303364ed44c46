// Package page is the Go side of assets/web/page.js: input, storage and the other
// services of a browser. It is empty except on js/wasm.
package page
