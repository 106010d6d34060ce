#include "sandbox/obstacles.h"

namespace glovebox {

// No setting of the machine's stands in the way here. The launcher's proof says what failed.
Obstacles Obstacles::detect(const QString & /*root*/)
{
    return {};
}

Error Obstacles::explain(Error error) const
{
    return error;
}

} // namespace glovebox
