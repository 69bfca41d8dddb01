// Keeps an installed ROCm's header of this name from being mixed with the emulator's.
#pragma once

#error "The Ramjet emulator does not support AMD's extended launch calls"
