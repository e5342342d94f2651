//go:build go1.21

// Package run ties this process to the gate: it reads the plan, and writes the records.
package run
