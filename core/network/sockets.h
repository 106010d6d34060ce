#pragma once

#include "model/host.h"
#include "protocol/descriptor.h"

#include <QDeadlineTimer>

#include <atomic>
#include <functional>
#include <span>

/// TCP for the broker. Every socket is non-blocking, and every wait ends when its socket is shut down.
namespace glovebox::sockets {

struct Accepted {
    Descriptor socket; ///< Invalid if nobody was waiting.
    Address address;   ///< Where the caller connected to.
    int port = 0;
};

Accepted accept(const Descriptor &listener);
Result<Descriptor> listen(const Address &address, int port);
int portOf(const Descriptor &socket);

Descriptor create(const Address &address);
Result<> connect(const Descriptor &socket, const Address &address, int port, QDeadlineTimer deadline);

/// Adds what has arrived to `bytes`. False at the end of the stream, or of the time.
bool readMore(const Descriptor &socket, QByteArray &bytes, QDeadlineTimer deadline);
bool writeAll(const Descriptor &socket, QByteArrayView bytes, QDeadlineTimer deadline);

// Neither of these waits. They return the number of bytes, or one of the two constants.
constexpr qsizetype notNow = -1;
constexpr qsizetype broken = -2;
/// Zero at the end of the stream.
qsizetype receiveSome(const Descriptor &socket, std::span<char> room);
qsizetype sendSome(const Descriptor &socket, QByteArrayView bytes);

/// What one socket is waited for. With neither, it is left out.
struct Interest {
    const Descriptor &socket;
    bool input = false;
    bool output = false;
    bool hasInput = false; ///< Set by the wait, also for the stream's end or an error.
};
/// False if the time ran out.
bool awaitEither(Interest &first, Interest &second, QDeadlineTimer deadline);

/// Has it send bytes as they come: whoever sent them has already chosen how to group them.
void sendAtOnce(const Descriptor &socket);
/// Lets the peer see the end of the stream.
void endOutput(const Descriptor &socket);
bool peerHasClosed(const Descriptor &socket);
void shutDown(const Descriptor &socket);
/// Makes closing it reset the connection, so that its peer sees an error and not an empty answer.
void resetOnClose(const Descriptor &socket);

/// Answers the datagrams that are waiting.
void answerDatagrams(const Descriptor &socket, const std::function<QByteArray(QByteArrayView)> &answer);

Result<QList<Address>> lookUp(const Host &host);
Result<QList<Address>> ownAddresses();

/// One direction of a connection, as another thread may see it.
struct Flow {
    std::atomic<qint64> bytes = 0;
    std::atomic<bool> ended = false;
};

/// Moves bytes both ways until both have ended, passing on a half-close. False if a side broke off or `stop`
/// was set.
bool pump(const Descriptor &first, const Descriptor &second, Flow &fromFirst, Flow &fromSecond,
          const std::atomic<bool> &stop);

/// The same through this process's memory, which any system can do.
bool pumpByCopying(const Descriptor &first, const Descriptor &second, Flow &fromFirst, Flow &fromSecond,
                   const std::atomic<bool> &stop);

/// Lets this process have as many descriptors as the system allows it.
void raiseDescriptorLimit();

} // namespace glovebox::sockets
