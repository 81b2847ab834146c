#include "api/arguments.h"
