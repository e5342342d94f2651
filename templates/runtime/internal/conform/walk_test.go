package conform

import (
	"testing"

	"contractgate/internal/client"
	"contractgate/internal/jsonvalue"
	"contractgate/internal/protocol"
	"contractgate/internal/testkit"
)

func TestAUnionIsBrokenOnlyIfEveryBranchIs(t *testing.T) {
	testkit.UsePlan(t, `{"schemas": [{"variants": [1, 2]},
		{"properties": [{"name": "a", "schema": 3}]}, {"properties": [{"name": "a", "schema": 4}]},
		{"types": ["string"]}, {"types": ["integer"]}]}`)
	typed := func(at Place, into *Findings) {
		if !Allows(at.Schema, at.Value) {
			into.Add(Finding{Path: at.Path, Breach: &protocol.Breach{Comparison: At(at.Path, "wrong_type")}})
		}
	}
	for body, want := range map[string]int{`{"a": 1.0}`: 0, `{"a": "x"}`: 0, `{"a": true}`: 1} {
		testkit.Equal(t, len(Walk(client.Documents{Values: []*jsonvalue.Value{testkit.JSON(t, body)}}, typed).List), want)
	}
}

func TestSelectors(t *testing.T) {
	found := Finding{Path: []string{"data", ItemsKey, "fee"}, Documented: true}
	for path, want := range map[string]bool{"/data/fee": true, "fee": true, "/fee": false, "/data/[]": false, "": false} {
		testkit.Equal(t, Selects(Select([]Field{{Path: path}}), found), want)
	}
}

func TestTheKeysOfAMapAreNotShown(t *testing.T) {
	testkit.Equal(t, ShowPath([]string{"rates", MapKey + "secret", ItemsKey}), "rates.*[]")
}
