FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md ./
COPY bot bot
COPY cards_art cards_art
COPY engine engine
RUN python -m venv /opt/trucobot && /opt/trucobot/bin/pip install --no-cache-dir -c constraints.txt '.[postgres]'

FROM python:3.11-slim
COPY --from=build /opt/trucobot /opt/trucobot
RUN useradd --uid 10001 --no-create-home trucobot && install -d -o trucobot -m 700 /data
ENV PATH=/opt/trucobot/bin:$PATH TRUCOBOT_DB=/data/trucobot.db PYTHONUNBUFFERED=1
USER 10001
WORKDIR /data
VOLUME /data
# The exec form, so that SIGTERM reaches the bot itself.
ENTRYPOINT ["trucobot"]
CMD ["run"]
