// Package chrome finds an installed Chrome, Edge or Chromium and starts it without a window or a network.
package chrome

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"github.com/chromedp/chromedp"

	"loopquiz/internal/i18n"
)

// Setting is the environment variable that names the browser to use.
const Setting = "LOOPQUIZ_CHROME"

// Find returns the path of the browser, or "" where none is installed.
// It fails only when the setting names something that cannot be run.
func Find() (string, error) {
	if named := os.Getenv(Setting); named != "" {
		path, err := exec.LookPath(named)
		if err != nil {
			return "", i18n.Errorf("%s is set to %s, which is not a program", Setting, named)
		}
		return path, nil
	}
	for _, candidate := range candidates(runtime.GOOS) {
		if path, err := exec.LookPath(candidate); err == nil {
			return path, nil
		}
	}
	return "", nil
}

func candidates(system string) []string {
	list := []string{
		"google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "chrome",
		"microsoft-edge", "microsoft-edge-stable", "msedge",
	}
	switch system {
	case "darwin":
		for _, app := range []string{"Google Chrome", "Chromium", "Microsoft Edge"} {
			for _, root := range []string{"/", os.Getenv("HOME")} {
				list = append(list, filepath.Join(root, "Applications", app+".app", "Contents", "MacOS", app))
			}
		}
	case "windows":
		for _, app := range []string{`Google\Chrome\Application\chrome.exe`, `Chromium\Application\chrome.exe`, `Microsoft\Edge\Application\msedge.exe`} {
			for _, variable := range []string{"ProgramFiles", "ProgramFiles(x86)", "LocalAppData"} {
				if root := os.Getenv(variable); root != "" {
					list = append(list, filepath.Join(root, app))
				}
			}
		}
	}
	return list
}

// Start runs the browser with a new, empty profile, and returns the context of its first tab.
// The browser reaches no host but 127.0.0.1 and localhost. stop ends it and removes the profile.
func Start(ctx context.Context, path string, extra ...chromedp.ExecAllocatorOption) (tab context.Context, stop func(), err error) {
	// chromedp itself turns the sandbox off for root, and for no one else.
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(path),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"),
	}, extra)
	allocator, stopBrowser := chromedp.NewExecAllocator(ctx, options...)
	tab, closeTab := chromedp.NewContext(allocator, chromedp.WithErrorf(func(string, ...any) {})) // it logs events that it did not expect
	stop = func() {
		// A browser that is killed, and not asked to close, leaves a folder among the temporary files.
		closing, giveUp := context.WithTimeout(tab, 2*time.Second)
		defer giveUp()
		_ = chromedp.Cancel(closing)
		closeTab()
		stopBrowser()
	}
	if err := chromedp.Do(tab); err != nil {
		stop()
		return nil, nil, i18n.Errorf("%s did not start: %v", path, err)
	}
	return tab, stop, nil
}
