// lanes: host emulator
// error: reduce. is not a member of .thrust|no member named .reduce. in namespace .thrust
// errors: 1
#define RAMJET_NO_CUSTOMARY_INCLUDES
#include "testing/includes/customary.cpp"
