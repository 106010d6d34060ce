#include "intercept/reflection.h"

#include "secrets/ordinary_text.h"

#include <QtEndian>

namespace glovebox::intercept {
namespace {

// RFC 6455, section 5.2.
constexpr int finalBit = 0x80;
constexpr int extensionBits = 0x70;
constexpr int opcodeBits = 0x0F;
constexpr int controlBit = 0x08;
constexpr int lengthIn2Bytes = 126;
constexpr int lengthIn8Bytes = 127;

QByteArray frameOf(int opcode, bool isFinal, const QByteArray &payload)
{
    const qsizetype size = payload.size();
    const int length = size < lengthIn2Bytes ? static_cast<int>(size)
                       : size <= 0xFFFF      ? lengthIn2Bytes
                                             : lengthIn8Bytes;
    QByteArray longLength(8, '\0');
    qToBigEndian<qint64>(size, longLength.data());
    QByteArray header;
    header.append(static_cast<char>(opcode | (isFinal ? finalBit : 0))).append(static_cast<char>(length));
    if (length >= lengthIn2Bytes)
        header.append(longLength.last(length == lengthIn2Bytes ? 2 : 8));
    return header + payload;
}

} // namespace

SecretMask maskForHeads(const QList<BoundSecret> &secrets)
{
    SecretMask mask;
    for (const BoundSecret &secret : secrets) {
        for (const QByteArray &spelling : spellingsOf(secret.value))
            mask.add(spelling, secret.standIn);
    }
    return mask;
}

SecretMask maskForBodies(const QList<BoundSecret> &secrets)
{
    SecretMask mask;
    for (const BoundSecret &secret : secrets) {
        QByteArrayList spellings = spellingsOf(secret.value);
        // Stars in the place of a common word would spoil what the tool fetches, and show it the word.
        if (couldBeOrdinaryText(QString::fromUtf8(secret.value)))
            spellings.removeAll(secret.value);
        for (const QByteArray &spelling : std::as_const(spellings))
            mask.add(spelling, spelling.size() == secret.standIn.size() ? secret.standIn
                                                                        : QByteArray(spelling.size(), '*'));
    }
    return mask;
}

Head withoutSecrets(Head reply, const SecretMask &mask)
{
    reply.reason = mask.applyTo(reply.reason);
    for (Head::Field &field : reply.fields)
        field = {mask.applyTo(field.name), mask.applyTo(field.value)};
    return reply;
}

QByteArray BodyMask::feed(const QByteArray &bytes)
{
    m_ready += m_mask.feed(bytes);
    m_owed += bytes.size();
    const qsizetype lineEnd = bytes.lastIndexOf('\n');
    const qsizetype kept = std::min(lineEnd < 0 ? m_owed : bytes.size() - lineEnd - 1, m_mask.longest());
    return take(m_owed - kept);
}

QByteArray BodyMask::finish()
{
    m_ready += m_mask.finish();
    return release();
}

QByteArray BodyMask::take(qsizetype size)
{
    const QByteArray taken = m_ready.left(size);
    m_ready.remove(0, taken.size());
    m_owed -= taken.size();
    return taken;
}

std::optional<QByteArray> FrameMask::feed(const QByteArray &bytes)
{
    m_input += bytes;
    QByteArray output;
    do {
        if (!m_frame && !readHeader())
            return std::nullopt;
        if (!m_frame)
            break;
        if ((m_frame->opcode & controlBit) == 0) {
            output += takeData();
        } else if (m_input.size() >= m_frame->left) {
            output += frameOf(m_frame->opcode, true, m_controlMask.applyTo(m_input.first(m_frame->left)));
            m_input.remove(0, m_frame->left);
            m_frame.reset();
        }
    } while (!m_frame);
    return output;
}

bool FrameMask::readHeader()
{
    if (m_input.size() < 2)
        return true;
    const int first = static_cast<unsigned char>(m_input.at(0));
    const int length = static_cast<unsigned char>(m_input.at(1));
    const bool isControl = (first & controlBit) != 0;
    // A length above that has the bit of a masked frame, which no server may send.
    if ((first & extensionBits) != 0 || length > (isControl ? lengthIn2Bytes - 1 : lengthIn8Bytes))
        return false;
    const int lengthBytes = length == lengthIn8Bytes ? 8 : length == lengthIn2Bytes ? 2 : 0;
    if (m_input.size() < 2 + lengthBytes)
        return true;
    const QByteArray longLength = m_input.sliced(2, lengthBytes).rightJustified(8, '\0');
    m_frame = Frame{first & opcodeBits, (first & finalBit) != 0,
                    lengthBytes == 0 ? length : qFromBigEndian<qint64>(longLength.constData())};
    if (!isControl && m_frame->opcode != 0)
        m_opcode = m_frame->opcode;
    m_input.remove(0, 2 + lengthBytes);
    return m_frame->left >= 0;
}

QByteArray FrameMask::takeData()
{
    constexpr qsizetype largestFrame = qsizetype{1} << 20;
    const qsizetype size = std::min<qint64>(m_frame->left, m_input.size());
    m_message += m_mask.feed(m_input.first(size));
    m_input.remove(0, size);
    m_frame->left -= size;
    const bool isFinal = m_frame->left == 0 && m_frame->isFinal;
    if (m_frame->left == 0)
        m_frame.reset();
    if (isFinal)
        m_message += m_mask.finish();
    else if (m_message.size() < largestFrame)
        return {};
    return frameOf(std::exchange(m_opcode, 0), isFinal, std::exchange(m_message, {}));
}

} // namespace glovebox::intercept
