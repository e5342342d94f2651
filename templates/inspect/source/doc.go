// Package source reads the service's Go source, to tell whether an absent field is gone for good
// and which line to annotate.
package source
