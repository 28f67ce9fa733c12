// Package tune reads trial values of weights from the environment.
package tune

import (
	"os"
	"strconv"
)

// P returns a weight, or its trial value.
func P(name string, value float32) float32 {
	if trial, err := strconv.ParseFloat(os.Getenv("T_"+name), 32); err == nil {
		return float32(trial)
	}
	return value
}
