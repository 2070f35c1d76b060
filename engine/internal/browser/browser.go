// Package browser is the event loop and the APIs of the browser host.
package browser

import (
	"loopquiz/engine/internal/script"
	"loopquiz/engine/internal/sim"
)

// Run runs the program until nothing is left to do.
func Run(r *sim.Run, _ *script.Cache) { r.Refuse("browser") }
