package production

import "testing"

func TestThisDoesNotLookLikeATest(t *testing.T) {
	if testing.Testing() {
		t.Error("testing.Testing() is true")
	}
}
