version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"You must call apply_patch to create numbers.txt with this text: Write every number from 1 to 5000 in order, separated by spaces. Do not skip or abbreviate any.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_5K79q3oKOAYcL6hWFlifOFWF0SqhEMXK","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_5K79q3oKOAYcL6hWFlifOFWF0SqhEMXK","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_8bAgUvCsFSJJwFbw6yDEOtkJnKFK4VuY","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"To","item_id":"rs_8bAgUvCsFSJJwFbw6yDEOtkJnKFK4VuY"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" create","item_id":"rs_8bAgUvCsFSJJwFbw6yDEOtkJnKFK4VuY"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" the","item_id":"rs_8bAgUvCsFSJJwFbw6yDEOtkJnKFK4VuY"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" numbers","item_id":"rs_8bAgUvCsFSJJwFbw6yDEOtkJnKFK4VuY"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_8bAgUvCsFSJJwFbw6yDEOtkJnKFK4VuY"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"txt","item_id":"rs_8bAgUvCsFSJJwFbw6yDEOtkJnKFK4VuY"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" file","item_id":"rs_8bAgUvCsFSJJwFbw6yDEOtkJnKFK4VuY"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":",","item_id":"rs_8bAgUvCsFSJJwFbw6yDEOtkJnKFK4VuY"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" you","item_id":"rs_8bAgUvCsFSJJwFbw6yDEOtkJnKFK4VuY"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" can","item_id":"rs_8bAgUvCsFSJJwFbw6yDEOtkJnKFK4VuY"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" use","item_id":"rs_8bAgUvCsFSJJwFbw6yDEOtkJnKFK4VuY"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" the","item_id":"rs_8bAgUvCsFSJJwFbw6yDEOtkJnKFK4VuY"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" following","item_id":"rs_8bAgUvCsFSJJwFbw6yDEOtkJnKFK4VuY"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" command","item_id":"rs_8bAgUvCsFSJJwFbw6yDEOtkJnKFK4VuY"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":":","item_id":"rs_8bAgUvCsFSJJwFbw6yDEOtkJnKFK4VuY"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"```"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"bash"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"touch"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" numbers"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"txt"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"echo"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" \""}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"Write"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" every"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" number"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" from"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" to"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" in"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" order"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":","}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" separated"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" by"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" spaces"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":".\""}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" |"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"per"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"l"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" -"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"p"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" -"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"e"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" '"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"s"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"/\\"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"s"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"+"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"/\\"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"t"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"/"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"g"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"'"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" numbers"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"txt"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"```"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"This"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" command"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" creates"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" the"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" file"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" numbers"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"txt"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":","}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" app"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"ends"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" the"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" text"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" \""}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"Write"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" every"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" number"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" from"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" to"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" in"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" order"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":","}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" separated"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" by"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" spaces"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":".\""}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" to"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" the"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" end"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" of"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" the"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" file"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":","}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" and"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" then"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" app"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"ends"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" the"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" text"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" \""}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"Do"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" not"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" skip"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" or"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" abbrev"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"iate"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" any"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":".\""}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" to"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" the"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" end"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" of"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" the"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" file"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" The"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" `"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"-"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"p"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"`"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" option"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" tells"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" the"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" command"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" to"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" append"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" to"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" the"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" file"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":","}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" and"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" the"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" `"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"-"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"e"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"`"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" option"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" tells"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" it"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" to"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" execute"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" the"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" command"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" line"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" The"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" `"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"-"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"g"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"`"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" option"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" tells"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" it"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" to"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" replace"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" all"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" occurrences"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" of"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" spaces"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" with"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":" tabs"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","delta":"."}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_8bAgUvCsFSJJwFbw6yDEOtkJnKFK4VuY","summary":[],"type":"reasoning","content":[{"text":"To create the numbers.txt file, you can use the following command:","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","text":"\n```bash\ntouch numbers.txt\necho \"Write every number from 1 to 5000 in order, separated by spaces.\" |\nperl -p -e 's/\\s+/\\t/g' numbers.txt\n```\n\nThis command creates the file numbers.txt, appends the text \"Write every number from 1 to 5000 in order, separated by spaces.\" to the end of the file, and then appends the text \"Do not skip or abbreviate any.\" to the end of the file. The `-p` option tells the command to append to the file, and the `-e` option tells it to execute the command line. The `-g` option tells it to replace all occurrences of spaces with tabs."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"\n```bash\ntouch numbers.txt\necho \"Write every number from 1 to 5000 in order, separated by spaces.\" |\nperl -p -e 's/\\s+/\\t/g' numbers.txt\n```\n\nThis command creates the file numbers.txt, appends the text \"Write every number from 1 to 5000 in order, separated by spaces.\" to the end of the file, and then appends the text \"Do not skip or abbreviate any.\" to the end of the file. The `-p` option tells the command to append to the file, and the `-e` option tells it to execute the command line. The `-g` option tells it to replace all occurrences of spaces with tabs."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"\n```bash\ntouch numbers.txt\necho \"Write every number from 1 to 5000 in order, separated by spaces.\" |\nperl -p -e 's/\\s+/\\t/g' numbers.txt\n```\n\nThis command creates the file numbers.txt, appends the text \"Write every number from 1 to 5000 in order, separated by spaces.\" to the end of the file, and then appends the text \"Do not skip or abbreviate any.\" to the end of the file. The `-p` option tells the command to append to the file, and the `-e` option tells it to execute the command line. The `-g` option tells it to replace all occurrences of spaces with tabs."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_5K79q3oKOAYcL6hWFlifOFWF0SqhEMXK","object":"response","created_at":1798987811,"status":"completed","model":"smol","output":[{"id":"rs_8bAgUvCsFSJJwFbw6yDEOtkJnKFK4VuY","summary":[],"type":"reasoning","content":[{"text":"To create the numbers.txt file, you can use the following command:","type":"reasoning_text"}],"encrypted_content":""},{"type":"message","status":"completed","id":"msg_vXoKF9WHXuX2DeiZTruF83yle2qPSGSH","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"\n```bash\ntouch numbers.txt\necho \"Write every number from 1 to 5000 in order, separated by spaces.\" |\nperl -p -e 's/\\s+/\\t/g' numbers.txt\n```\n\nThis command creates the file numbers.txt, appends the text \"Write every number from 1 to 5000 in order, separated by spaces.\" to the end of the file, and then appends the text \"Do not skip or abbreviate any.\" to the end of the file. The `-p` option tells the command to append to the file, and the `-e` option tells it to execute the command line. The `-g` option tells it to replace all occurrences of spaces with tabs."}],"role":"assistant"}],"usage":{"input_tokens":94,"output_tokens":184,"total_tokens":278,"input_tokens_details":{"cached_tokens":3}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":7.154,"first_delta":2.101},"expectation":{"model":"kimi-k3.1-pro","about":"the apply_patch tool","long_answer":true}}'
    status:
      code: 200
      message: ''
...
