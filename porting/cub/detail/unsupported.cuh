// Included by each public header of CUB that Ramjet lacks, so that the compiler does not take the CUDA toolkit's copy.
// The message is the name of a missing file, because only that stops the compiler at once.
#include <Ramjet does not offer this CUB header: its manual lists the classes that it has, in cub.md>
