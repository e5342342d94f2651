//go:build go1.21

// Package production makes testing.Testing() false, as it is in the real program. It imports
// nothing, so that it is initialised before the packages that may ask.
package production

import _ "unsafe" // for go:linkname

//go:linkname testBinary testing.testBinary
var testBinary string

func init() { testBinary = "0" }
