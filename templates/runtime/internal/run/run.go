//go:build go1.21

package run

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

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

// AwaitFile is File for one that the gate may still be making.
func AwaitFile(name string) string {
	for {
		if _, err := os.Stat(File(name)); err == nil {
			return File(name)
		}
		time.Sleep(time.Millisecond)
	}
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

// Every request and response asks about the same few names.
var secretNames sync.Map

// IsSecretName reports a name under which a secret stands, and not one such as token_type that only speaks of one.
func IsSecretName(name string) bool {
	if known, ok := secretNames.Load(name); ok {
		return known.(bool)
	}
	spelled := strings.Join(words.Split(name), "_")
	isSecret := matches(Plan().Conventions.SecretNames, spelled) && !matches(Plan().Conventions.AboutSecretNames, spelled)
	// The name is cloned, since it may be part of a whole body.
	secretNames.Store(strings.Clone(name), isSecret)
	return isSecret
}

// IsCSRFName reports a token that guards against forgery, and identifies nobody.
func IsCSRFName(name string) bool {
	return matches(Plan().Conventions.CSRFNames, strings.ToLower(name))
}

func matches(pattern, text string) bool {
	return pattern != "" && protocol.Compile(pattern).MatchString(text)
}
