#include "vault.h"

#include <QEventLoop>

#include <qt6keychain/keychain.h>

namespace glovebox {
namespace {

Result<> carryOut(QKeychain::Job &job, const QString &id)
{
    QEventLoop loop;
    QObject::connect(&job, &QKeychain::Job::finished, &loop, &QEventLoop::quit);
    job.setAutoDelete(false);
    job.setKey(id);
    job.start();
    loop.exec();
    if (job.error() != QKeychain::NoError)
        return fail(ErrorCode::System, job.errorString(), {});
    return {};
}

class Keychain : public Vault {
public:
    [[nodiscard]] Result<QByteArray> read(const QString &id) const override
    {
        QKeychain::ReadPasswordJob job(m_service);
        TRY(carryOut(job, id));
        return job.textData().toUtf8();
    }

    [[nodiscard]] Result<> write(const QString &id, const QByteArray &value) const override
    {
        QKeychain::WritePasswordJob job(m_service);
        job.setTextData(QString::fromUtf8(value));
        return carryOut(job, id);
    }

    [[nodiscard]] Result<> remove(const QString &id) const override
    {
        QKeychain::DeletePasswordJob job(m_service);
        const Result<> removed = carryOut(job, id);
        return job.error() == QKeychain::EntryNotFound ? Result<>() : removed;
    }

private:
    QString m_service = u"org.glovebox.Glovebox"_s;
};

} // namespace

std::unique_ptr<Vault> systemKeychain()
{
    return std::make_unique<Keychain>();
}

} // namespace glovebox
