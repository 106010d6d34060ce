#include "mcp/refusal.h"

#include "base/streams.h"
#include "mcp/framing.h"
#include "mcp/json_rpc.h"

#include <QEventLoop>
#include <QTimer>

namespace glovebox {

using namespace std::chrono_literals;

void answerWithRefusal(int input, int output, const Error &error)
{
    if (isTerminal(input))
        return;
    QEventLoop loop;
    Reader reader(duplicate(input));
    Writer writer(duplicate(output));
    Framer framer([&](const Frame &frame) {
        for (const Envelope &message : frame.messages) {
            if (!message.isRequest())
                continue;
            writer.write(json_rpc::errorLine(message.id, json_rpc::runRefused, error));
            // A client takes an error to this probe for an old server, and tries again with "initialize".
            if (message.method != u"server/discover")
                loop.quit();
        }
    });
    QObject::connect(&reader, &Reader::received, &loop, [&](QByteArrayView bytes) { framer.feed(bytes); });
    QObject::connect(&reader, &Reader::ended, &loop, [&] {
        framer.finish();
        loop.quit();
    });
    QTimer::singleShot(5s, &loop, &QEventLoop::quit);
    loop.exec();
}

} // namespace glovebox
