FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/seotda-bot && /opt/seotda-bot/bin/pip install --no-cache-dir /source

FROM python:3.11-slim
RUN useradd --uid 10001 --home-dir /data seotda && install -d -o seotda -g seotda -m 700 /data
COPY --from=build /opt/seotda-bot /opt/seotda-bot
USER seotda
WORKDIR /data
VOLUME /data
# Discord resets a token after 1,000 logins in a day, and Docker may restart a container every few seconds.
ENV SEOTDA_RESTART_SECONDS=120 PYTHONUNBUFFERED=1 PATH=/opt/seotda-bot/bin:$PATH
# In this form no shell stands between Docker's SIGTERM and the bot.
ENTRYPOINT ["seotda-bot"]
