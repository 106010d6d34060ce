#pragma once

#include "gateway/upstream.h"

namespace glovebox::testing {

/// A server with one function, "work", that answers only when the test says so.
class FakeUpstream : public Upstream {
public:
    QList<QList<Json>> heard; ///< By start.
    QList<Json> unanswered;
    QByteArray setting = "first";
    bool isNarrowed = false;
    bool endsOnlyWhenKilled = false;
    QList<Stop> stops;

    Result<> start() override
    {
        m_isRunning = true;
        isNarrowed = false;
        heard.emplace_back();
        return {};
    }
    [[nodiscard]] bool isRunning() const override { return m_isRunning; }
    void setPaused(bool /*paused*/) override {}
    [[nodiscard]] QByteArray configuration() const override { return setting; }
    [[nodiscard]] bool hasTooMuchAccess() const override { return isNarrowed; }

    void send(const QByteArray &lines) override
    {
        for (const QByteArray &line : m_isRunning ? lines.trimmed().split('\n') : QByteArrayList()) {
            const Json message = parseJson(line, {}).value();
            heard.last().append(message);
            if (message.contains("id"))
                unanswered.append(message);
        }
    }

    void stop(Stop how) override
    {
        stops.append(how);
        if (endsOnlyWhenKilled && how != Stop::Kill)
            return;
        const auto endThisStart = [this, starts = heard.size()] {
            if (starts == heard.size())
                end({});
        };
        QMetaObject::invokeMethod(this, endThisStart, Qt::QueuedConnection);
    }

    void end(const Outcome &outcome)
    {
        unanswered.clear();
        if (std::exchange(m_isRunning, false))
            emit ended(outcome);
    }

    void answer(qsizetype index = 0)
    {
        const Json request = unanswered.takeAt(index);
        Json result = Json::object();
        if (request["method"] == "initialize")
            result = {{"protocolVersion", "2025-06-18"}, {"capabilities", {{"tools", Json::object()}}}};
        else if (request["method"] == "tools/list")
            result = {{"tools", {{{"name", "work"}, {"inputSchema", {{"type", "object"}}}}}}};
        emit received(toJsonLine({{"jsonrpc", "2.0"}, {"id", request["id"]}, {"result", result}}));
    }

private:
    bool m_isRunning = false;
};

} // namespace glovebox::testing
