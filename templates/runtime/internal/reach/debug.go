//go:build go1.21

package reach

import (
	"encoding/json"

	"contractgate/internal/client"
	"contractgate/internal/run"
)

func debugExchange(label string, out *client.Request, response *client.Response) {
	if !run.Plan().Debug {
		return
	}
	reportSecretsOf(response)
	shown, _ := json.Marshal(out.Shown(run.Plan().Limits.Nesting))
	answer := response.StatusLine() + " " + response.Excerpt()
	if response.Failure != nil {
		answer = response.Failure.Message
	}
	run.Debugf("%s: sent %s; got %s", label, shown, answer)
}
