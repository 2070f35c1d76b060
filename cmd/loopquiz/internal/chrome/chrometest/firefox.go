//go:build real

package chrometest

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// offline keeps Firefox from looking up any host, so that it reaches only an address on this machine.
const offline = `user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("network.connectivity-service.enabled", false);
user_pref("network.captive-portal-service.enabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("browser.aboutwelcome.enabled", false);
`

// VisitInFirefox opens an address in a Firefox without a window, which stops with the test. Nothing drives it:
// the page has to report by itself.
func VisitInFirefox(t *testing.T, address string) {
	t.Helper()
	path, err := exec.LookPath("firefox-esr")
	if err != nil {
		path = "firefox"
	}
	profile, err := os.MkdirTemp("", "firefox") // not t.TempDir, since its children may still write as they end
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(profile) })
	if err := os.WriteFile(filepath.Join(profile, "user.js"), []byte(offline), 0o666); err != nil {
		t.Fatal(err)
	}
	firefox := exec.CommandContext(t.Context(), path, "--headless", "--no-remote", "--profile", profile, "--window-size", "1400,900", address)
	if err := firefox.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = firefox.Wait() })
}
