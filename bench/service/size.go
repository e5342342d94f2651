package main

// The benchmark writes this file anew before each timing, as a pull request would change the code.
const (
	stem        = "r0x"
	collections = 2
)
