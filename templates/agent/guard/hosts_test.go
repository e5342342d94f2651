package guard

import (
	"net/netip"
	"testing"
)

func TestOnlyLocalAndListedNamesAreAllowed(t *testing.T) {
	Settings.AllowHosts = []string{"db.example.com", "*.example.org"}
	for name, want := range map[string]bool{
		"redis": true, "api.localhost": true, "db.example.com": true, "a.b.example.org": true,
		"example.com": false, "xdb.example.com": false, "badexample.org": false, "example.org.example.net": false,
	} {
		if isAllowedName(name) != want {
			t.Errorf("%s: want %t", name, want)
		}
	}
}

func TestARefusedNameGetsAReservedAddressThatIsNotAllowed(t *testing.T) {
	Settings.AllowHosts = nil
	ip, _ := netip.AddrFromSlice(placeholderFor("mail.example.com")[0].IP)
	if !netip.MustParsePrefix("198.18.0.0/15").Contains(ip) || isAllowedAddress(ip) || nameOf(ip) != "mail.example.com" {
		t.Error(ip, nameOf(ip))
	}
}
