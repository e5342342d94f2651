package source

import (
	"strings"
	"testing"
)

func TestAStructFitsOnlyKeysThatItCouldWrite(t *testing.T) {
	payout := &goStruct{fields: []goField{{key: "id"}, {key: "note", omissible: true}, {key: "fee"}}}
	for keys, want := range map[string]bool{"id note fee": true, "id fee": true, "id note": false, "fee id": false, "id fee more": false} {
		if payout.fits(strings.Fields(keys)) != want {
			t.Errorf("fits(%s) is not %v", keys, want)
		}
	}
}
