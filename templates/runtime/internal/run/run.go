//go:build go1.21

package run

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	"contractgate/internal/protocol"
	"contractgate/internal/words"
)

// directory is set when the gate supervises this process. Under a plain go test it is empty,
// so nothing is recorded and the service is never restarted.
var directory = os.Getenv("CONTRACT_GATE_RUN")

// Replaying reports a run that judges the responses in its journal again, and sends nothing.
func Replaying() bool { return Supervised() && os.Getenv("CONTRACT_GATE_REPLAY") != "" }

// Supervised reports a process that the gate started.
func Supervised() bool { return directory != "" }

var (
	PackageDirectory, _ = os.Getwd()
	TestArgs            = os.Args
)

// File gives the path of a file that the gate wrote for this run.
func File(name string) string {
	if Supervised() {
		return filepath.Join(directory, name)
	}
	return filepath.Join(PackageDirectory, "contractgate", name)
}

// Plan gives what the gate asks of this run. Unit tests replace it.
var Plan = sync.OnceValue(func() *protocol.Plan {
	loaded := &protocol.Plan{}
	content, err := os.ReadFile(File("plan.json"))
	if err == nil {
		err = json.Unmarshal(content, loaded)
	}
	if err != nil {
		panic("contractgate: cannot read the plan: " + err.Error())
	}
	return loaded
})

// A package may read its arguments while it initialises, which is after this and before useService.
func init() {
	if Supervised() {
		UseServiceArgs()
	}
}

func UseServiceArgs() {
	os.Args = []string{TestArgs[0]}
	for _, parts := range Plan().Args {
		argument := ""
		for _, each := range parts {
			argument += each.Text + os.Getenv(each.Name)
		}
		os.Args = append(os.Args, argument)
	}
}

var secretNames = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(Plan().Conventions.SecretNames) })

func IsSecretName(name string) bool {
	return secretNames().MatchString(strings.Join(words.Split(name), "_"))
}
