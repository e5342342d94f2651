package conform

import (
	"encoding/json"
	"testing"

	"contractgate/internal/protocol"
	"contractgate/internal/testkit"
)

func TestBrokenRule(t *testing.T) {
	for _, each := range [][3]string{
		{`{"format": "date-time"}`, `"2024-02-29t23:59:60.5+01:00"`, `"2024-02-29 10:00:00"`},
		{`{"format": "date"}`, `"2024-02-29"`, `"2023-02-29"`},
		{`{"format": "uuid"}`, `"0190A6F0-0000-7000-8000-000000000000"`, `""`},
		{`{"format": "int32"}`, `-2147483648`, `2147483648`},
		{`{"format": "byte"}`, `"Z2F0ZQ=="`, `"a b!"`},
		{`{"format": "ipv4"}`, `"192.0.2.1"`, `"::1"`},
		{`{"enum": ["1", "2"]}`, `1.0`, `0`},
		{`{"bounds": [{"keyword": "exclusiveMinimum", "value": "0"}]}`, `0.1`, `0`},
		{`{"bounds": [{"keyword": "maximum", "value": "9007199254740992"}]}`, `9007199254740992`, `9007199254740993`},
		{`{"bounds": [{"keyword": "maxLength", "value": "2"}]}`, `"éé"`, `"abc"`},
		{`{"patterns": ["^a", "(?=b)"]}`, `"ac"`, `"b"`},
	} {
		rules := &protocol.ValueRules{}
		json.Unmarshal([]byte(each[0]), rules)
		kept, _ := BrokenRule(rules, testkit.JSON(t, each[1]))
		broken, _ := BrokenRule(rules, testkit.JSON(t, each[2]))
		if kept != nil || broken == nil {
			t.Errorf("%s: %s gives %v, and %s gives %v", each[0], each[1], kept, each[2], broken)
		}
	}
}
