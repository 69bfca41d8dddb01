// The version of CUB whose interface these headers follow. From 2.8 on, programs take their operators from libcu++.
#pragma once

#define CUB_VERSION 200700
#define CUB_MAJOR_VERSION (CUB_VERSION / 100000)
#define CUB_MINOR_VERSION (CUB_VERSION / 100 % 1000)
#define CUB_SUBMINOR_VERSION (CUB_VERSION % 100)
